N
N lines: x y
where
3 <= N <= 10_000
|x|, |y| <= 100_000
polygon x, y
