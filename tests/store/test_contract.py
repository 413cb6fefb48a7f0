"""What every store promises. Each test runs in memory, on SQLite, PostgreSQL and IndexedDB."""

import asyncio

import pytest

from ninetynine.device.store import IndexedDbStore
from ninetynine.store import Kind, Stored, Write

pytestmark = pytest.mark.anyio


async def played(store, code="BCDF", at=100.0):
    """A room with steps 2 to 5, and a snapshot taken with step 3."""
    assert await store.create(code, 1, b"first", at)
    for seq in range(2, 6):
        snapshot = b"third" if seq == 3 else None
        assert await store.append(Write(code, seq, at, b"step %d" % seq, snapshot))


async def test_a_new_room_is_its_snapshot_byte_for_byte(store):
    snapshot = bytes(range(256)) * 200
    assert await store.read("BCDF") is None
    assert await store.create("BCDF", 3, snapshot, 100.0)
    assert await store.read("BCDF") == Stored(3, False, snapshot, [])
    assert await store.count() == 1


async def test_a_servers_store_knows_when_rooms_changed(store):
    assert await store.changed_at() == await store.changed_at("BCDF") == 0
    await played(store, "BCDF", at=100.0)
    await played(store, "GHJK", at=200.0)
    times = [await store.changed_at(code) for code in ("BCDF", None)]
    assert times == ([0, 0] if isinstance(store, IndexedDbStore) else [100, 200])


async def test_a_code_holds_one_room(store):
    results = await asyncio.gather(*(store.create("BCDF", 1, b"%d" % n, 100.0) for n in range(5)))
    assert results.count(True) == 1
    assert (await store.read("BCDF")).snapshot == b"%d" % results.index(True)


async def test_reading_gives_the_snapshot_and_the_steps_since(store):
    await played(store)
    assert await store.read("BCDF") == Stored(5, False, b"third", [(4, b"step 4"), (5, b"step 5")])


@pytest.mark.parametrize(
    ("after", "snapshot", "steps"),
    [(1, b"third", [2, 3, 4, 5]), (3, None, [4, 5]), (4, None, [5]), (5, None, [])],
)
async def test_catching_up_gives_only_what_is_newer(store, after, snapshot, steps):
    await played(store)
    expected = [(seq, b"step %d" % seq) for seq in steps]
    assert await store.read("BCDF", after) == Stored(5, False, snapshot, expected)


@pytest.mark.parametrize(("code", "seq"), [("BCDF", 5), ("BCDF", 7), ("ZZZZ", 2)])
async def test_a_change_out_of_turn_leaves_no_trace(store, code, seq):
    await played(store)
    before = await store.read("BCDF", 0)
    assert not await store.append(Write(code, seq, 200.0, b"wrong", b"wrong", keep_from=9))
    assert await store.read("BCDF", 0) == before
    assert await store.read("ZZZZ") is None


async def test_of_rival_changes_exactly_one_is_stored(store):
    await store.create("BCDF", 1, b"first", 100.0)
    rivals = [store.append(Write("BCDF", 2, 100.0, b"%d" % n)) for n in range(10)]
    results = await asyncio.gather(*rivals)
    assert results.count(True) == 1
    assert await store.steps("BCDF", 1, 9) == [b"%d" % results.index(True)]


async def test_each_change_in_a_large_batch_gets_its_own_answer(store):
    codes = [f"R{number:04}" for number in reversed(range(1200))]
    for code in codes[::3]:
        await store.create(code, 1, b"first", 100.0)
    results = await asyncio.gather(*(store.append(Write(c, 2, 100.0, c.encode())) for c in codes))
    assert results == [True, False, False] * 400
    assert await store.steps(codes[300], 2, 2) == [codes[300].encode()]


async def test_a_change_whose_sender_has_gone_does_not_upset_the_rest(store):
    await played(store, "BCDF")
    await played(store, "GHJK")
    gone, kept = (
        asyncio.create_task(store.append(Write(code, 6, 100.0, b"step 6")))
        for code in ("BCDF", "GHJK")
    )
    await asyncio.sleep(0)
    gone.cancel()
    assert await kept


async def test_steps_are_kept_until_their_game_is_let_go(store):
    await played(store)
    assert await store.steps("BCDF", 2, 4) == [b"step 2", b"step 3", b"step 4"]
    assert await store.append(Write("BCDF", 6, 100.0, None, b"sixth", keep_from=4))
    assert await store.steps("BCDF", 0, 9) == [b"step 4", b"step 5"]
    assert await store.read("BCDF") == Stored(6, False, b"sixth", [])


async def test_an_idle_room_is_emptied_and_its_code_rests(store):
    await played(store, "BCDF", at=100.0)
    await played(store, "GHJK", at=100.0)
    await store.append(Write("GHJK", 6, 101.0, b"step 6"))
    assert await store.expire(idle_since=100.0, forget_since=0.0) == ["BCDF"]
    assert await store.read("BCDF") == Stored(5, True, None, [])
    assert await store.steps("BCDF", 0, 9) == []
    assert not await store.append(Write("BCDF", 6, 102.0, b"step 6"))
    assert not await store.create("BCDF", 1, b"another", 102.0)
    assert await store.count() == 1

    assert await store.expire(idle_since=100.0, forget_since=100.0) == []
    assert await store.read("BCDF") is None
    assert await store.create("BCDF", 1, b"another", 103.0)
    assert await store.read("BCDF") == Stored(1, False, b"another", [])
    assert len(await store.steps("GHJK", 0, 9)) == 5


async def test_a_code_keeps_its_kind_through_changes_and_expiry(store):
    await store.create("BCDF", 1, b"first", 100.0, Kind("party"))
    await store.append(Write("BCDF", 2, 100.0, None, b"second"))
    assert await store.read("BCDF") == Stored(2, False, b"second", [], "party")
    await store.expire(idle_since=100.0, forget_since=0.0)
    assert await store.read("BCDF") == Stored(2, True, None, [], "party")


async def test_a_reprieve_delays_both_emptying_and_forgetting(store):
    await store.create("BCDF", 1, b"first", 50.0, Kind("gathering", reprieve=500.0))
    await store.append(Write("BCDF", 2, 100.0, None, b"second"))
    await played(store, "GHJK", at=100.0)
    assert await store.expire(idle_since=599.0, forget_since=0.0) == ["GHJK"]
    assert await store.expire(idle_since=600.0, forget_since=599.0) == ["BCDF"]
    assert ((await store.read("BCDF")).expired, await store.read("GHJK")) == (True, None)
    await store.expire(idle_since=600.0, forget_since=600.0)
    assert await store.read("BCDF") is None


async def test_erasing_empties_one_room_at_once_and_may_be_repeated(store):
    await played(store, "BCDF")
    await played(store, "GHJK")
    for code in ("BCDF", "BCDF", "ZZZZ"):
        await store.erase(code)
    assert await store.read("BCDF") == Stored(5, True, None, [])
    assert await store.steps("BCDF", 0, 9) == []
    assert not await store.append(Write("BCDF", 6, 102.0, b"step 6"))
    assert not await store.create("BCDF", 1, b"another", 102.0)
    assert (await store.count(), await store.read("ZZZZ")) == (1, None)
    assert len(await store.steps("GHJK", 0, 9)) == 4


async def test_a_room_can_be_given_a_reprieve_until_it_has_expired(store):
    for code in ("BCDF", "GHJK"):
        await played(store, code, at=100.0)
    await store.prolong("BCDF", 500.0)
    assert await store.expire(idle_since=599.0, forget_since=0.0) == ["GHJK"]
    await store.prolong("GHJK", 900.0)
    assert await store.expire(idle_since=600.0, forget_since=100.0) == ["BCDF"]
    assert await store.read("GHJK") is None


async def test_erasing_ends_a_reprieve(store):
    await store.create("BCDF", 1, b"first", 100.0, Kind("gathering", reprieve=500.0))
    await store.erase("BCDF")
    await store.expire(idle_since=100.0, forget_since=100.0)
    assert await store.read("BCDF") is None


async def test_rooms_expire_a_batch_at_a_time(store):
    for number in range(130):
        await store.create(f"R{number:04}", 1, b"first", 100.0)
    assert [len(await store.expire(100.0, 0.0)) for _ in range(3)] == [100, 30, 0]


async def test_closing_finishes_the_changes_under_way(database, open_store):
    store = await open_store(database)
    await played(store)
    last = asyncio.create_task(store.append(Write("BCDF", 6, 100.0, b"step 6")))
    await asyncio.sleep(0)
    await store.close()
    assert await last
    again = await open_store(database)
    await again.check()
    assert (await again.read("BCDF")).steps[-1] == (6, b"step 6")


async def test_a_server_alone_sees_nobody_elsewhere(store):
    await played(store)
    store.announce("BCDF", frozenset({0, 1}))
    store.relay("BCDF", b"{}")
    assert await store.present_elsewhere("BCDF") == frozenset()
    assert (store.heard.appends, store.heard.frames) == ([], [])
