"""The web table: a thin door onto campaigns. See docs/web.md.

Every change is a table command, and everything shown comes from the viewer's own views. A request passes the
`guards`, gets its seat in `access`, and is answered by one of the `routes`. Open pages follow a stream from
`live`, which only tells them when to fetch again.
"""
