M N
where
1 <= M <= N <= 1e6
prime between M and N
