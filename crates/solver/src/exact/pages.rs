//! Memory for large tables.

/// Asks the processor to fetch `item` into its cache while other work goes on. A scan reads from
/// too many rows at once for the processor to foresee its next reads.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn prefetch<T>(item: &T) {
    // SAFETY: every x86-64 processor has this instruction, and it changes no memory.
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(item).cast());
    }
}

/// An empty vector with room for `capacity` items. On Linux it asks for huge pages: mapping a
/// table 4 KB at a time takes several times as long as filling it, and a scan down a column
/// would otherwise miss the address cache on every row.
pub fn vec_with_huge_pages<T>(capacity: usize) -> Vec<T> {
    let vector = Vec::<T>::with_capacity(capacity);
    #[cfg(target_os = "linux")]
    {
        const HUGE: usize = 2 << 20;
        let skip = vector.as_ptr().addr().wrapping_neg() % HUGE;
        let length = (capacity * size_of::<T>()).saturating_sub(skip) / HUGE * HUGE;
        if length > 0 {
            let start = vector.as_ptr().cast::<u8>().wrapping_add(skip).cast_mut();
            // SAFETY: the range lies within the vector's allocation, and this advice changes how
            // it is paged, never its content. If it is refused, small pages serve.
            #[allow(unsafe_code)]
            unsafe {
                libc::madvise(start.cast(), length, libc::MADV_HUGEPAGE)
            };
        }
    }
    vector
}
