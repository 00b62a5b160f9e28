package form

import (
	"fmt"
	"slices"
	"strings"
)

// Variant is an inline table of one of several kinds, each of which is told by a key of its name.
// blank returns a value of a kind, and fields binds the keys of that kind.
func Variant[T any, K ~string](noun string, kinds []K, blank func(K) T, fields func(*T) []Field) Type[T] {
	variants := func() (shapes []Shape) {
		for _, kind := range kinds {
			shapes = append(shapes, Shape{Type: "object", Fields: func() []Field { return fields(new(blank(kind))) }})
		}
		return shapes
	}
	read := func(r *Reader, n *Node) (v T) {
		if !r.expectTable(n) {
			return v
		}
		i := slices.IndexFunc(kinds, func(kind K) bool { return n.Child(string(kind)) != nil })
		if i < 0 {
			r.unknownKind(n, noun, Strings(kinds), variants())
			return v
		}
		v = blank(kinds[i])
		r.tableCalled(n, fmt.Sprintf("the %s %q", noun, kinds[i]), fields(&v))
		return v
	}
	return Type[T]{Shape{Name: noun, Variants: variants}, read, Inline(fields).Write}
}

// Inline is a table on one line.
func Inline[T any](fields func(*T) []Field) Type[T] {
	read := func(r *Reader, n *Node) (v T) {
		if r.expectTable(n) {
			r.tableCalled(n, n.key, fields(&v))
		}
		return v
	}
	write := func(v T) string {
		w := writer{inline: true}
		for _, f := range fields(&v) {
			f.write(&w)
		}
		return w.braced()
	}
	return Type[T]{Shape{Type: "object", Fields: func() []Field { return fields(new(T)) }}, read, write}
}

func (r *Reader) expectTable(n *Node) bool {
	if n.kind != table {
		r.Expect(n, "a table in curly brackets")
	}
	return n.kind == table
}

// unknownKind blames the first key that no kind has, or else the table for having no kind's key.
func (r *Reader) unknownKind(n *Node, noun string, kinds []string, variants []Shape) {
	for _, child := range n.children {
		known := slices.ContainsFunc(variants, func(s Shape) bool {
			return slices.ContainsFunc(s.Fields(), func(f Field) bool { return f.Key == child.key })
		})
		if !known {
			r.Fail(n, fmt.Sprintf("unknown %s %.40q%s", noun, child.key, Advise(child.key, kinds)))
			return
		}
	}
	r.Fail(n, fmt.Sprintf("this %s needs one of the keys %s", noun, strings.Join(kinds, ", ")))
}

// Single holds one value as a list of one. In a draft the list may be empty, and is written as one.
func Single[S ~[]T, T any](item Type[T]) Type[S] {
	read := func(r *Reader, n *Node) S {
		if items, ok := n.Items(); ok && len(items) == 0 && r.Draft {
			return nil
		}
		return S{item.Read(r, n)}
	}
	write := func(values S) string {
		if len(values) == 0 {
			return "[]"
		}
		return item.Write(values[0])
	}
	return Type[S]{item.Shape, read, write}
}

// TableList is a list of at most limit inline tables. A lone table stands for a list of one.
func TableList[S ~[]T, T any](item Type[T], limit int) Type[S] {
	t := List[S](item)
	t.Shape.Max = float64(limit)
	readList := t.Read
	t.Read = func(r *Reader, n *Node) S {
		switch items, ok := n.Items(); {
		case n.kind == table:
			return S{item.Read(r, n)}
		case !ok || len(items) > limit:
			r.Expect(n, fmt.Sprintf("a list in square brackets, of up to %d", limit))
			return nil
		}
		return readList(r, n)
	}
	return t
}

// Listed binds a [TableList] that is left out when it is empty, and is written on one line.
func Listed[S ~[]T, T any](key string, v *S, item Type[T], limit int, help string) Field {
	return bind(key, v, TableList[S](item, limit), help, func() bool { return len(*v) == 0 })
}

// Rows binds a [TableList] that is left out when it is empty. If it has several tables, each gets a line.
func Rows[S ~[]T, T any](key string, v *S, item Type[T], limit int, help string) Field {
	t := TableList[S](item, limit)
	oneLine := t.Write
	t.Write = func(values S) string {
		if len(values) == 1 {
			return oneLine(values)
		}
		var b strings.Builder
		for _, value := range values {
			b.WriteString("  " + item.Write(value) + ",\n")
		}
		return "[\n" + b.String() + "]"
	}
	return bind(key, v, t, help, func() bool { return len(*v) == 0 })
}

// OneOrMore binds a list that is written as a lone value if it has only one. More need a version of the document.
func OneOrMore[S ~[]T, T any](key string, v *S, item Type[T], version int, help string) Field {
	f := Some(key, v, item, help).Since(version)
	f.Shape = Shape{Variants: func() []Shape { return []Shape{item.Shape, List[S](item).Shape} }}
	if len(*v) == 1 {
		f.write = func(w *writer) { w.pair(key, item.Write((*v)[0])) }
	}
	return f
}
