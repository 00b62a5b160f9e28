package physics

// frontier is a heap of stops by cost, each packed into one number.
type frontier []uint64

func (h frontier) least() Length { return Length(h[0] >> 32) }

func (h *frontier) push(cost Length, stop Stop) {
	entry := uint64(cost)<<32 | uint64(stop)
	*h = append(*h, entry)
	q := *h
	i := len(*h) - 1
	for ; i > 0 && q[(i-1)/2] > entry; i = (i - 1) / 2 {
		q[i] = q[(i-1)/2]
	}
	q[i] = entry
}

func (h *frontier) pop() (Length, Stop) {
	q := *h
	top, last := q[0], q[len(q)-1]
	q = q[:len(q)-1]
	i := 0
	for child := 1; child < len(q); child = 2*i + 1 {
		if child+1 < len(q) && q[child+1] < q[child] {
			child++
		}
		if q[child] >= last {
			break
		}
		q[i] = q[child]
		i = child
	}
	if len(q) > 0 {
		q[i] = last
	}
	*h = q
	return Length(top >> 32), Stop(uint32(top))
}
