package physics

// node is a spot at which a path may turn or end.
type node struct {
	at Point
	// before and after are the normals of a corner. They are zero for a node
	// that may be passed in any direction.
	before, after heading
	// onward is the way that the path runs past a corner, once it is reached.
	onward heading
	// cost is the length of the best path here; remaining is no more than what
	// is left to the goal.
	cost, remaining Length
	// horizon is a length that no clear leg from a reached node exceeds.
	horizon Length
	// behind is what blocked the last leg to it, and will most likely block the next.
	behind   obstruction
	previous int32
	kind     nodeKind
	reached  bool
}

type nodeKind uint8

const (
	waypoint nodeKind = iota
	// A landing is the spot on a rail nearest to some waypoint. It may be taken.
	landing
	// A berth is a spot that the goal is known to accept.
	berth
)

// tangentSlack allows for clearance and rounding: a base in contact with a
// wall stands a little inside the line that joins the wall's corners.
const tangentSlack = 2 * clearance

// tangent reports whether a line from n to some point within radius of p would
// graze n's corner, and neither point into it nor straight out.
func (n *node) tangent(p Point, radius Length) bool {
	d := p.Sub(n.at)
	return spanZero(n.before.along(d), n.after.along(d), radius+tangentSlack)
}

// spanZero reports whether a and b lie to either side of zero, give or take some slack.
func spanZero(a, b, slack Length) bool { return (slack-min(a, b))|(slack+max(a, b)) >= 0 }

// faces reports whether a path through n could go on to within radius of p.
func (n *node) faces(p Point, radius Length) bool {
	ahead := n.onward.along(p.Sub(n.at))
	return ahead >= -radius && ahead <= n.horizon+radius && n.tangent(p, radius)
}

func (n *node) leadsTo(p Point) bool { return n.faces(p, 0) }

// arrive notes which way a path from p runs past n.
func (n *node) arrive(p Point) {
	n.onward = n.before.right()
	switch ahead := n.onward.along(n.at.Sub(p)); {
	case abs(ahead) <= 4*tangentSlack:
		n.onward = heading{} // too short a leg to tell
	case ahead < 0:
		n.onward = n.onward.back()
	}
}

// group is a run of nodes and a circle that holds them, so that most can be
// ruled out together.
type group struct {
	first, end int32
	centre     Point
	radius     Length
}

// leg is a straight move from one node to another that has yet to be swept.
type leg struct {
	estimate Length // of the whole path
	from, to int32
}

// queue is a binary heap of legs, least estimate first. container/heap would
// allocate for every leg.
type queue []leg

func (q *queue) push(l leg) {
	*q = append(*q, l)
	h := *q
	i := len(*q) - 1
	for i > 0 && h[(i-1)/2].estimate > l.estimate {
		h[i] = h[(i-1)/2]
		i = (i - 1) / 2
	}
	h[i] = l
}

func (q *queue) pop() leg {
	h := *q
	best := h[0]
	last := h[len(h)-1]
	n := len(h) - 1
	i := 0
	for child := 1; child < n; child = 2*i + 1 {
		child += lesser(h[child].estimate, h[child+1].estimate) // past the end is last itself
		if h[child].estimate >= last.estimate {
			break
		}
		h[i] = h[child]
		i = child
	}
	h[i] = last
	*q = h[:n]
	return best
}
