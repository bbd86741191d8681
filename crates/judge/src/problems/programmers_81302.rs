use crate::Error;
use crate::answer::{Answer, number};
use crate::board::{Board, Kind};

pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    let (people, mut pairs) = (board.marked(Kind::Start), vec![None; board.floors]);
    for &person in &people {
        let mut near = board.beside(person).flat_map(|step| board.beside(step).chain([step]));
        let other = near.find(|&other| other != person && people.binary_search(&other).is_ok());
        let pair = &mut pairs[person.row / board.rows()];
        *pair = pair.or(other.map(|other| [person, other]));
    }
    let named = Vec::from_iter(
        pairs.iter().flatten().map(|pair| pair.map(|cell| board.name(cell)).join(" and ")),
    );
    let reason = match &named[..] {
        [] => "no two Ps are too near".into(),
        _ => format!(
            "as room,row,col from 0, these are too near, and the other rooms have no such Ps: {}",
            named.join("; ")
        ),
    };
    let verdicts = Vec::from_iter(pairs.iter().map(|pair| u8::from(pair.is_none())));
    Ok(number::plain(Some(named.len() as u64), reason).worded(format!("{verdicts:?}")))
}
