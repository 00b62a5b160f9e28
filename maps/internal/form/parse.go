package form

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"deadair/internal/textfile"

	"github.com/pelletier/go-toml/v2/unstable"
)

// These bound the time and memory that any input can cost.
const (
	maxValues = 650_000
	maxKeys   = 100
	maxDepth  = 16
)

// Parse reads a document. If there are faults, the tree is not to be used.
func Parse(data []byte) (*Node, []Fault) {
	data, err := textfile.Decode(data)
	if fault, ok := errors.AsType[textfile.NotUTF8](err); ok {
		return nil, []Fault{{Line: fault.Line, Cause: fault.Error()}}
	}
	if roughSize(data) > maxValues {
		return nil, []Fault{{Line: 1, Cause: fmt.Sprintf("the file holds too many values; the limit is about %d", maxValues)}}
	}
	b := builder{root: &Node{line: 1}, breaks: make([]uint32, 0, bytes.Count(data, []byte("\n")))}
	for i, c := range data {
		if c == '\n' {
			b.breaks = append(b.breaks, uint32(i))
		}
	}
	b.parser.Reset(data)
	for current := b.root; len(b.faults) <= MaxFaults && b.parser.NextExpression(); {
		if e := b.parser.Expression(); e.Kind == unstable.KeyValue {
			b.pair(current, e, 0)
		} else {
			current = b.header(e)
		}
	}
	if err := b.parser.Error(); err != nil {
		b.syntax(err)
	} else if b.root.children == nil && b.faults == nil {
		b.fail(1, "the file is empty")
	}
	return b.root, b.faults
}

// roughSize bounds the nodes in a document by its punctuation, before the parser
// spends memory on them.
func roughSize(data []byte) int {
	count := func(c byte) int { return bytes.Count(data, []byte{c}) }
	return count(',') + count('[') + count('=') + count('.')
}

// builder turns the parser's expressions into a tree.
type builder struct {
	parser unstable.Parser
	root   *Node
	// breaks holds the offset of every newline.
	breaks []uint32
	faults []Fault
}

func (b *builder) line(r unstable.Range) int32 {
	i, _ := slices.BinarySearch(b.breaks, r.Offset)
	return int32(i + 1)
}

// fail reports a fault, and returns a loose table to go on reading into.
func (b *builder) fail(line int32, cause string) *Node {
	b.faults = append(b.faults, Fault{Line: int(line), Cause: cause})
	return &Node{}
}

func (b *builder) twice(first *Node, line int32) *Node {
	return b.fail(line, fmt.Sprintf("%.40q is given twice; the first is on line %d", first.key, first.line))
}

// descend follows all but the last part of a dotted key.
func (b *builder) descend(n *Node, e *unstable.Node) (parent *Node, key string, line int32) {
	for depth, it := 0, e.Key(); it.Next(); depth++ {
		key = strings.ReplaceAll(Fold(string(it.Node().Data)), "-", "_")
		line = b.line(it.Node().Raw)
		if len(n.children) >= maxKeys || depth >= maxDepth {
			return b.fail(line, "this table has far too many keys"), key, line
		}
		if it.IsLast() {
			break
		}
		switch next := n.Child(key); {
		case next == nil:
			n = n.add(key, table, line)
		case next.kind == table:
			n = next
		case next.kind == list && !next.closed:
			n = next.children[len(next.children)-1]
		default:
			n = b.twice(next, line)
		}
	}
	return n, key, line
}

func (b *builder) header(e *unstable.Node) *Node {
	parent, key, line := b.descend(b.root, e)
	want := table
	if e.Kind == unstable.ArrayTable {
		want = list
	}
	n := parent.Child(key)
	switch {
	case n == nil:
		n = parent.add(key, want, line)
	case n.closed:
		return b.twice(n, line)
	case n.kind != want:
		return b.fail(line, fmt.Sprintf("the brackets of %.40q do not agree with line %d", key, n.line))
	}
	if want == list {
		n = n.add("", table, line)
	}
	n.closed = true
	return n
}

func (b *builder) pair(n *Node, e *unstable.Node, depth int) {
	parent, key, line := b.descend(n, e)
	if first := parent.Child(key); first != nil {
		b.twice(first, line)
		return
	}
	b.fill(parent.add(key, table, line), e.Value(), depth)
}

func (b *builder) fill(n *Node, value *unstable.Node, depth int) {
	n.closed, n.source = true, string(value.Data)
	if depth > maxDepth {
		b.fail(n.line, "the brackets are nested far too deeply")
		return
	}
	switch value.Kind {
	case unstable.InlineTable:
		for it := value.Children(); it.Next() && len(b.faults) <= MaxFaults; {
			b.pair(n, it.Node(), depth+1)
		}
	case unstable.Array:
		n.kind = list
		for it := value.Children(); it.Next() && len(b.faults) <= MaxFaults; {
			b.fill(n.add("", table, b.start(it.Node(), n.line)), it.Node(), depth+1)
		}
	case unstable.String:
		n.kind = text
	case unstable.Integer, unstable.Float:
		n.kind = number
	case unstable.Bool:
		n.kind = boolean
	default:
		n.kind = date
	}
}

// start finds the line of a value. The parser gives lists no position, so a
// list takes that of its first item.
func (b *builder) start(value *unstable.Node, fallback int32) int32 {
	for value.Valid() && value.Kind == unstable.Array {
		value = value.Child()
	}
	if !value.Valid() {
		return fallback
	}
	return b.line(value.Raw)
}

func (b *builder) syntax(err error) {
	line := int32(len(b.breaks) + 1)
	if at, ok := errors.AsType[*unstable.ParserError](err); ok && cap(at.Highlight) > 0 {
		line = b.line(b.parser.Range(at.Highlight))
	}
	rest := b.parser.Data()
	if line > 1 {
		rest = rest[b.breaks[line-2]+1:]
	}
	source, _, _ := bytes.Cut(rest, []byte("\n"))
	b.fail(line, "this is not valid TOML"+hint(string(source))+": "+err.Error())
}
