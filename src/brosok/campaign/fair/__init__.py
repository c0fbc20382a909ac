"""Fair dice: keys and the faces that follow from them, and the audit of an export."""
