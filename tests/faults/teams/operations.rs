//! What a healthy team does.

use std::error::Error;
use std::thread;

use cushim::Result;
use cushim::collective::Reduction::{Average, Sum};
use cushim::collective::{self, Id, Team};
use cushim::gpu::{Device, Stream, block_on};

use super::{AMPLE, LONG, SHORT, expect_ended, run, two_ranks};
use crate::common::each_in_fresh_process;
use crate::fake::{self, Driver, Hold, expect_clean};

/// One rank's part. Rank 0 has 1, 2, 3, 4, and rank 1 has ten times as much.
fn each_operation(stream: &Stream, team: &Team) -> Result<()> {
    let (rank, other) = (team.rank(), 1 - team.rank());
    let (values, sum) = ([[1, 2, 3, 4], [10, 20, 30, 40]], [11, 22, 33, 44]);
    let (x, own) = (stream.upload::<i32>(&values[rank])?, 2 * rank..2 * rank + 2);
    let after = |operation: &dyn Fn(&mut _) -> Result<()>| {
        let mut y = stream.upload(&values[rank])?;
        operation(&mut y).and_then(|()| stream.download(&y))
    };
    let at_root = if rank == 1 { sum } else { values[0] };
    let only_root = |len: usize| ..if rank == 1 { len } else { 0 };
    assert_eq!(after(&|y| team.all_reduce(stream, &x, y, Sum))?, sum);
    assert_eq!(after(&|y| team.all_reduce_in_place(stream, y, Sum))?, sum);
    assert_eq!(after(&|y| team.reduce(stream, &x, y.slice_mut(only_root(4))?, Sum, 1))?, at_root);
    assert_eq!(after(&|y| team.reduce_in_place(stream, y, Sum, 1))?, at_root);
    assert_eq!(after(&|y| team.reduce_scatter(stream, &x, y.slice_mut(..2)?, Sum))?[..2], sum[own.clone()]);
    assert_eq!(after(&|y| team.reduce_scatter_in_place(stream, y, Sum))?, [[11, 22, 3, 4], [10, 20, 33, 44]][rank]);
    assert_eq!(after(&|y| team.all_gather(stream, x.slice(..2)?, y))?, [1, 2, 10, 20]);
    assert_eq!(after(&|y| team.all_gather_in_place(stream, y))?, [1, 2, 30, 40]);
    assert_eq!(after(&|y| team.broadcast(stream, x.slice(only_root(4))?, y, 1))?, values[1]);
    assert_eq!(after(&|y| team.broadcast_in_place(stream, y, 0))?, values[0]);
    assert_eq!(after(&|y| if rank == 0 { team.send(stream, &x, 1) } else { team.receive(stream, y, 0) })?, values[0]);
    assert_eq!(after(&|y| team.all_reduce_in_place(stream, y.slice_mut(..0)?, Sum))?, values[rank]);
    for peer in [other, rank] {
        let exchange = |y: &mut _| team.group(|group| group.send(stream, &x, peer).and(group.receive(stream, y, peer)));
        assert_eq!(after(&exchange)?, values[peer]);
    }
    block_on(stream.synchronize_async())
}

#[test]
fn each_operation_gives_its_result_to_a_thread_for_each_rank() {
    let cases = [(Driver::USUAL, false), (Driver::USUAL, true), (Driver::EACH[3], true)];
    each_in_fresh_process(
        &cases,
        |scene, (driver, _)| driver.install_with_nccl(scene),
        |_, (_, are_peers)| {
            are_peers.then(fake::make_peers);
            let id = &Id::from_bytes(Id::new().unwrap().as_bytes()).unwrap();
            let take_part = |rank: usize| {
                let stream = Stream::new(&Device::new(rank as u32)?)?;
                let team = Team::join(&stream, id, rank, 2, LONG)?;
                assert_eq!((team.rank(), team.size()), (rank, 2));
                each_operation(&stream, &team)
            };
            let outcomes =
                thread::scope(|scope| [0, 1].map(|rank| scope.spawn(move || take_part(rank))).map(|it| it.join()));
            expect_ended(2, 0);
            expect_clean(outcomes.into_iter().try_for_each(Result::unwrap));
        },
    );
}

#[test]
fn one_thread_drives_both_ranks_in_a_group_that_is_queued_only_if_its_closure_succeeds() {
    run(|| {
        let (streams, teams) = two_ranks()?;
        let mut values = [streams[0].upload(&[1, 2])?, streams[1].upload(&[10, 20])?];
        let mut add_up = |outcome: Result<u8, Box<dyn Error>>| {
            let mut ranks = streams.iter().zip(&mut values);
            collective::try_group(&teams, |group| {
                ranks.try_for_each(|(stream, values)| group.all_reduce_in_place(stream, values, Sum))?;
                outcome
            })
        };
        add_up(Err("my own".into())).unwrap_err();
        assert_eq!(add_up(Ok(7)).unwrap(), 7);
        assert_eq!([streams[0].download(&values[0])?, streams[1].download(&values[1])?], [[11, 22]; 2]);
        Ok(())
    });
}

#[test]
fn queued_work_outlives_its_team_and_buffers_and_earlier_work_is_not_timed() {
    run(|| {
        let (streams, teams) = two_ranks()?;
        let (x, mut y) = (streams[0].upload(&[5u8])?, streams[1].zeroed::<u8>(1)?);
        let holds = streams.each_ref().map(Hold::on);
        teams.iter().try_for_each(|team| team.set_timeout(AMPLE))?;
        collective::group(&teams, |group| group.send(&streams[0], &x, 1).and(group.receive(&streams[1], &mut y, 0)))?;
        drop((teams, x));
        thread::sleep(AMPLE + SHORT);
        expect_ended(0, 0);
        drop(holds);
        assert_eq!(streams[1].download(&y)?, [5]);
        expect_ended(2, 0);
        Ok(())
    });
}

#[test]
fn lone_rank_avoids_nccls_average_and_time_after_an_operation_is_not_timed() {
    run(|| {
        let stream = &Stream::new(&Device::new(0)?)?;
        let (team, mut x) = (Team::local([stream], LONG)?.remove(0), stream.upload(&[3])?);
        team.set_timeout(AMPLE)?;
        team.all_reduce_in_place(stream, &mut x, Average)?;
        stream.synchronize()?;
        thread::sleep(AMPLE + SHORT);
        team.check()
    });
}

#[test]
fn graph_keeps_the_rank_in_its_team() {
    run(|| {
        let mut stream = Stream::new(&Device::new(0)?)?;
        let team = Team::local([&stream], LONG)?.remove(0);
        let graph = stream.capture(|stream| team.all_reduce_in_place(stream, &mut stream.zeroed::<f32>(1)?, Sum))?;
        let executable = graph.instantiate()?;
        drop((team, graph));
        thread::sleep(SHORT);
        expect_ended(0, 0);
        crate::scenarios::replay(&stream, &executable)?;
        drop(executable);
        expect_ended(1, 0);
        Ok(())
    });
}
