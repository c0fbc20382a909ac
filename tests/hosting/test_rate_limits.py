from concurrent.futures import ThreadPoolExecutor

from brosok.hosting.limits import MOST_KEYS, Rate, RateLimiter


def test_a_rate_allows_a_burst_and_then_an_even_pace():
    now = [0.0]
    group = RateLimiter(Rate(20, 60), lambda: now[0])
    assert [group.spend("a") for _ in range(22)] == [0] * 20 + [3, 6]
    assert (group.debt("a"), group.spend("b")) == (6, 0)
    now[0] = 9
    assert group.spend("a") == 0


def test_a_refusal_costs_nothing_and_idling_saves_up_only_a_burst():
    now = [0.0]
    limiter = RateLimiter(Rate(3, 3), lambda: now[0])
    assert [limiter.try_to_spend("a", cost) for cost in (2, 2, 1, 1)] == [True, False, True, False]
    now[0] = 1000
    assert [limiter.try_to_spend("a", cost) for cost in (4, 3)] == [False, True]


def test_threads_share_one_allowance():
    limiter = RateLimiter(Rate(500, 1), lambda: 0)
    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(limiter.try_to_spend, ["a"] * 2000)) == 500


def test_a_crowd_pushes_out_the_idle_but_not_one_who_keeps_asking():
    limiter = RateLimiter(Rate(1, 1), lambda: 0)
    limiter.spend("flooder")
    limiter.spend("idle")
    for key in range(MOST_KEYS):
        limiter.spend(key)
        assert not limiter.try_to_spend("flooder")
    assert limiter.try_to_spend("idle")
