package form

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"deadair/internal/textfile"

	"github.com/pelletier/go-toml/v2/unstable"
)

// comment is a remark in a document, and the value that it is about.
type comment struct {
	// text ends in a newline if a blank line followed it.
	text string
	// path is empty for a comment that comes after everything.
	path string
	// beside is set if it shares the value's line, and does not stand above it.
	beside bool
}

// comments lists the comments of a document, in order.
func comments(data []byte) []comment {
	root, faults := Parse(data)
	if faults != nil {
		return nil
	}
	data, _ = textfile.Decode(data) // Parse has accepted it
	values := root.values(nil)
	slices.SortStableFunc(values, func(a, b *Node) int { return cmp.Compare(a.line, b.line) })

	var found []comment
	var line, counted int
	note := func(n *unstable.Node, beside bool) {
		start, end := int(n.Raw.Offset), int(n.Raw.Offset+n.Raw.Length)
		line += bytes.Count(data[counted:max(start, counted)], []byte("\n"))
		counted = max(start, counted)
		c := comment{text: strings.TrimSpace(string(n.Data)), beside: beside}
		below, _ := slices.BinarySearchFunc(values, line+2, func(v *Node, line int) int { return cmp.Compare(int(v.line), line) })
		switch {
		case beside && below > 0:
			c.path = values[below-1].path()
		case below < len(values):
			c.path = values[below].path()
		}
		if !beside && bytes.HasPrefix(data[end:], []byte("\n\n")) {
			c.text += "\n"
		}
		found = append(found, c)
	}
	var walk func(n *unstable.Node, beside bool)
	walk = func(n *unstable.Node, beside bool) {
		for ; n.Valid(); n, beside = n.Next(), true {
			if n.Kind == unstable.Comment {
				note(n, beside)
			}
			walk(n.Child(), true)
		}
	}
	parser := unstable.Parser{KeepComments: true}
	for parser.Reset(data); parser.NextExpression(); {
		walk(parser.Expression(), false)
	}
	return found
}

// values appends every table and key within n.
func (n *Node) values(all []*Node) []*Node {
	for _, child := range n.children {
		if child.kind == table || child.key != "" && child.closed {
			all = append(all, child)
		}
		all = child.values(all)
	}
	return all
}

// Annotate returns a document with the comments of an earlier version. Before
// and after are what [Write] made of that version and of the present one. A
// comment whose table has gone moves down to the next, so none is lost.
func Annotate(original, before, after []byte) []byte {
	remarks := comments(original)
	root, faults := Parse(before)
	if remarks == nil || faults != nil {
		return after
	}
	old, lines := strings.Split(string(before), "\n"), strings.Split(string(after), "\n")
	moved := follow(old, lines)
	above, beside := make([]string, len(lines)), make([]string, len(lines))
	for _, c := range remarks {
		to := fate{line: len(lines) - 1}
		if c.path != "" {
			to = moved[root.Line(c.path)-1]
		}
		if c.beside && to.kept {
			beside[to.line] += " " + c.text
		} else {
			above[to.line] += c.text + "\n"
		}
	}
	for i := range lines {
		lines[i] = above[i] + lines[i] + beside[i]
	}
	return []byte(strings.Join(lines, "\n"))
}
