//! The averages that speed solvers compare.

/// The mean of the last `count` results without their best and worst, rounded to the nearest whole.
/// There is none until that many results are in.
pub fn trimmed_average(results: &[u32], count: usize) -> Option<u32> {
    let last = &results[results.len().checked_sub(count)?..];
    let kept = count.checked_sub(2).filter(|&kept| kept > 0)? as u64;
    let all = || last.iter().copied().map(u64::from);
    let sum = all().sum::<u64>() - all().min()? - all().max()?;
    u32::try_from((sum + kept / 2) / kept).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_average_drops_one_best_and_one_worst_of_the_latest_results() {
        assert_eq!(trimmed_average(&[1, 10, 10, 20, 32, 900], 5), Some(21));
        assert_eq!(trimmed_average(&[u32::MAX; 12], 12), Some(u32::MAX));
    }

    #[test]
    fn too_few_results_have_no_average() {
        assert_eq!(trimmed_average(&[1, 2, 3, 4], 5), None);
        assert_eq!(trimmed_average(&[1, 2], 2), None);
    }
}
