package form

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type kind uint8

const (
	table kind = iota
	list
	text
	number
	boolean
	date
)

// Node is one value of a document, and where it was written.
type Node struct {
	parent   *Node
	children []*Node
	// key is its name in a table. The items of a list have none.
	key string
	// source is a string's contents, or any other plain value as it was typed.
	source string
	line   int32
	index  int32
	kind   kind
	// closed tables have had their header, and closed lists were written inline.
	closed bool
}

// Child returns the value of a table's key, or nil.
func (n *Node) Child(key string) *Node {
	if n.kind != table {
		return nil
	}
	if i := slices.IndexFunc(n.children, func(c *Node) bool { return c.key == key }); i >= 0 {
		return n.children[i]
	}
	return nil
}

// Items returns the items of a list, and whether n is one.
func (n *Node) Items() ([]*Node, bool) { return n.children, n.kind == list }

// Line returns the line of the value at a path such as "side[0].budget", or of
// the nearest one that encloses it.
func (n *Node) Line(path string) int {
	for step := range strings.FieldsFuncSeq(path, func(c rune) bool { return strings.ContainsRune(".[]", c) }) {
		next := n.Child(step)
		if i, err := strconv.Atoi(step); err == nil && n.kind == list && i >= 0 && i < len(n.children) {
			next = n.children[i]
		}
		if next == nil {
			break
		}
		n = next
	}
	return int(n.line)
}

func (n *Node) add(key string, k kind, line int32) *Node {
	child := &Node{parent: n, key: key, kind: k, line: line, index: int32(len(n.children))}
	n.children = append(n.children, child)
	return child
}

func (n *Node) path() string {
	switch {
	case n.parent == nil:
		return ""
	case n.parent.kind == list:
		return fmt.Sprintf("%s[%d]", n.parent.path(), n.index)
	}
	return join(n.parent.path(), n.key)
}

// header is the path without its indexes, as it is written between brackets.
func (n *Node) header() string {
	switch {
	case n.parent == nil:
		return ""
	case n.parent.kind == list:
		return n.parent.header()
	}
	return join(n.parent.header(), n.key)
}

// title names a table for a message.
func (n *Node) title() string {
	switch {
	case n.parent == nil:
		return "the file"
	case n.parent.kind == list:
		return "[[" + n.header() + "]]"
	}
	return "[" + n.header() + "]"
}

// subject names a value for a message.
func (n *Node) subject() string {
	if n.parent.kind != list {
		return n.key
	}
	for n.parent.kind == list {
		n = n.parent
	}
	return "an entry of " + n.key
}

// String describes the value for a message.
func (n *Node) String() string {
	switch n.kind {
	case table:
		return "a table"
	case list:
		return fmt.Sprintf("a list of %d", len(n.children))
	case text:
		return fmt.Sprintf("the text %.40q", n.source)
	}
	return fmt.Sprintf("%.40s", n.source)
}

func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}
