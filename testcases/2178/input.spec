N M
N lines: row
where
2 <= N, M <= 100
row matches [01]{M}
path from (1, 1) to (N, M) in row through "1"
