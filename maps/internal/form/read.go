package form

import (
	"cmp"
	"fmt"
	"slices"
)

// MaxFaults is the number of faults after which a document is given up on.
const MaxFaults = 200

// Reader gathers the faults met in reading a document.
type Reader struct {
	Faults []Fault
	// Draft lets pass the faults of unfinished work, and keeps their values.
	Draft bool
}

// Read fills the fields from a document's tree.
func Read(root *Node, fields []Field) []Fault {
	var r Reader
	r.table(root, fields)
	return r.Faults
}

// ReadDraft is [Read] for unfinished work.
func ReadDraft(root *Node, fields []Field) []Fault {
	r := Reader{Draft: true}
	r.table(root, fields)
	return r.Faults
}

// Fail reports a fault in a value.
func (r *Reader) Fail(n *Node, cause string) { r.report(n, "", cause) }

// Expect reports that a value is not what it should be.
func (r *Reader) Expect(n *Node, want string) {
	if len(r.Faults) <= MaxFaults {
		r.Fail(n, fmt.Sprintf("%s must be %s, not %s", n.subject(), want, n))
	}
}

// report blames the given key of n, or n itself if there is none.
func (r *Reader) report(n *Node, key, cause string) {
	if len(r.Faults) > MaxFaults {
		return
	}
	path := n.path()
	if key != "" {
		path = join(path, key)
	}
	r.Faults = append(r.Faults, Fault{int(n.line), path, cause})
}

func (r *Reader) table(n *Node, fields []Field) { r.tableCalled(n, "", fields) }

// tableCalled reads a table that messages have a name for, or else call by its header.
func (r *Reader) tableCalled(n *Node, name string, fields []Field) {
	if len(r.Faults) > MaxFaults {
		return
	}
	for i := range fields {
		if fields[i].gathers {
			n.gather(fields[i].Key, fields)
		}
	}
	meant := r.strangers(n, name, fields)
	for _, f := range fields {
		child := n.Child(f.Key)
		if child == nil {
			// Reading a misspelt key as what it meant avoids a train of other faults.
			child = meant[f.Key]
		}
		if child == nil && f.Required && (f.Alternative == "" || n.Child(f.Alternative) == nil) {
			r.report(n, f.Key, fmt.Sprintf("%s needs the key %q", cmp.Or(name, n.title()), f.Key))
		}
		f.read(r, child)
	}
}

// strangers reports the keys that are not fields, and returns them by the field
// that each seems to mean.
func (r *Reader) strangers(n *Node, name string, fields []Field) map[string]*Node {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.Key
	}
	meant := map[string]*Node{}
	for _, child := range n.children {
		if !slices.Contains(keys, child.key) {
			key := Nearest(child.key, keys)
			meant[key] = child
			r.report(child, "", fmt.Sprintf("unknown key %.40q in %s%s", child.key, cmp.Or(name, n.title()), Advise(child.key, keys)))
		}
	}
	return meant
}

// tables returns the tables of a list, or as many of them as are worth reading.
func (r *Reader) tables(n *Node, limit int) []*Node {
	switch {
	case n == nil:
	case n.kind == table:
		r.Fail(n, fmt.Sprintf("there can be several of [%s], so each is headed [[%[1]s]]", n.header()))
		return []*Node{n}
	case n.kind != list || slices.ContainsFunc(n.children, func(c *Node) bool { return c.kind != table }):
		r.Expect(n, "tables that are each headed [["+n.header()+"]]")
	case len(n.children) > limit:
		r.Faults = append(r.Faults, Fault{int(n.children[limit].line), n.path(),
			fmt.Sprintf("there are %d of [[%s]], and the limit is %d", len(n.children), n.header(), limit)})
	default:
		return n.children
	}
	return nil
}
