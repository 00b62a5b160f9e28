package checks

// node is a stop or a roof. A part of the ground is named by one of its nodes.
type node int32

// forest is a disjoint-set forest: it has, for each node, another of the same part.
type forest []node

func (f forest) part(n node) node {
	for f[n] != n {
		f[n] = f[f[n]]
		n = f[n]
	}
	return n
}

func (f forest) join(a, b node) {
	a, b = f.part(a), f.part(b)
	f[max(a, b)] = min(a, b)
}

// parts is a set of a ground's parts.
type parts map[node]bool

func (p parts) meets(other parts) bool {
	for n := range p {
		if other[n] {
			return true
		}
	}
	return false
}

// add puts in the parts of another set, and returns the whole.
func (p parts) add(other parts) parts {
	for n := range other {
		p[n] = true
	}
	return p
}
