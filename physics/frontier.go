package physics

// frontier is a heap of stops by cost, each packed into one number.
type frontier []int64

func (h frontier) least() Length { return Length(h[0] >> 32) }

func (h *frontier) push(cost Length, stop Stop) {
	entry := int64(cost)<<32 | int64(stop)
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
	n := len(q) - 1
	i := 0
	for child := 1; child < n; child = 2*i + 1 {
		child += lesser(q[child], q[child+1]) // past the end is last itself
		if q[child] >= last {
			break
		}
		q[i] = q[child]
		i = child
	}
	q[i] = last
	*h = q[:n]
	return Length(top >> 32), Stop(uint32(top))
}

// lesser is 1 if b is less than a, and otherwise 0. It has no branch, which a heap would mispredict half of the time.
func lesser[T Length | int64](a, b T) int { return int(uint64(int64(b)-int64(a)) >> 63) }
