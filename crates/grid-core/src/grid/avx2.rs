//! Choosing AVX2 at run time. An ordinary x86-64 build uses only SSE2, whose vectors are half as wide.

/// Compiles a function twice, and calls the AVX2 copy where the processor has it.
///
/// Use it on a function that holds a whole inner loop, and takes its output as a `&mut` slice. The compiler
/// then knows that the output overlaps no input. It fuses and reorders no arithmetic, so both copies give
/// the same bits.
macro_rules! with_avx2 {
    ($function:item) => {
        #[cfg_attr(
            all(feature = "avx2", target_arch = "x86_64", any(unix, windows)),
            multiversion::multiversion(targets("x86_64+avx2"))
        )]
        $function
    };
}

pub(crate) use with_avx2;
