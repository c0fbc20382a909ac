import os
import subprocess
import sys


def test_signs_keep_their_meaning_in_a_code_page_that_lacks_them():
    command = [sys.executable, "-m", "brosok", "roll", "d6ro1*2-1 != 3 # Шило", "--dice", "1,4"]
    ran = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp1252", "BROSOK_LANG": "en"}, capture_output=True
    )
    said = ran.stdout.decode("cp1252")
    assert "(1->4) × 2 - 1 = 7, needs != 3" in said
    assert "Shilo" in said
