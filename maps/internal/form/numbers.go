package form

import (
	"regexp"
	"slices"
)

var bareKey = regexp.MustCompile(`^[a-z0-9_]+$`)

// Numbers binds an inline table with any keys, as a list that is left out when it is empty. split
// finds an entry's key and value. A number in the table around it that is no field's is read as one of its own.
func Numbers[E, V any](key string, v *[]E, split func(*E) (*string, *V), value Type[V], help string) Field {
	read := func(r *Reader, n *Node) (entries []E) {
		if !r.expectTable(n) {
			return nil
		}
		for _, child := range n.children {
			var entry E
			k, v := split(&entry)
			*k = child.key
			*v = value.Read(r, child)
			entries = append(entries, entry)
		}
		return entries
	}
	write := func(entries []E) string {
		w := writer{inline: true}
		for i := range entries {
			k, v := split(&entries[i])
			name := *k
			if !bareKey.MatchString(name) {
				name = quote(name)
			}
			w.pair(name, value.Write(*v))
		}
		return w.braced()
	}
	f := bind(key, v, Type[[]E]{Shape{Type: "object", Item: &value.Shape}, read, write}, help, func() bool { return len(*v) == 0 })
	f.gathers = true
	return f
}

// gather moves those of a table's numbers that are no field's into the table at a key, unless it has them already.
func (n *Node) gather(key string, fields []Field) {
	for _, child := range slices.Clone(n.children) {
		if child.kind != number || slices.ContainsFunc(fields, func(f Field) bool { return f.Key == child.key }) {
			continue
		}
		into := n.Child(key)
		if into == nil {
			into = n.add(key, table, child.line)
		}
		if into.kind == table && into.Child(child.key) == nil {
			n.children = slices.DeleteFunc(n.children, func(c *Node) bool { return c == child })
			child.parent = into
			into.children = append(into.children, child)
		}
	}
}
