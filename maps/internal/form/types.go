package form

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxList is the length of the longest list of plain values.
const MaxList = 1000

// Text is a string of at most limit characters, kept as it was typed.
func Text(limit int) Type[string] {
	return Type[string]{Shape{Type: "string"}, func(r *Reader, n *Node) string {
		if n.kind != text {
			r.Expect(n, "text in quotes")
			return ""
		}
		if !r.Draft && utf8.RuneCountInString(n.source) > limit {
			r.Fail(n, fmt.Sprintf("%s is longer than the limit of %d characters", n.subject(), limit))
		}
		return n.source
	}, quote}
}

// Word is a name, read through [Fold].
func Word[T ~string]() Type[T] {
	const limit = 64
	stray := func(c rune) bool { return c != '-' && !unicode.In(c, unicode.L, unicode.M, unicode.Nd) }
	return Type[T]{Shape{Type: "string"}, func(r *Reader, n *Node) T {
		word := Fold(n.source)
		unfit := word == "" || utf8.RuneCountInString(word) > limit || strings.ContainsFunc(word, stray)
		if n.kind != text || unfit && !r.Draft {
			r.Expect(n, fmt.Sprintf("a name in quotes, of up to %d letters, digits and hyphens", limit))
			return ""
		}
		return T(word)
	}, func(v T) string { return quote(string(v)) }}
}

// Choice is one of a fixed list of words.
func Choice[T ~string](choices []T) Type[T] {
	t := Word[T]()
	known := Strings(choices)
	read := t.Read
	t.Shape.Choices = known
	t.Read = func(r *Reader, n *Node) T {
		word := read(r, n)
		if word != "" && !slices.Contains(choices, word) {
			r.Fail(n, fmt.Sprintf("%q is not a value of %q%s", word, n.key, Advise(string(word), known)))
			return ""
		}
		return word
	}
	return t
}

// Bool is true or false.
func Bool() Type[bool] {
	return Type[bool]{Shape{Type: "boolean"}, func(r *Reader, n *Node) bool {
		if n.kind != boolean {
			r.Expect(n, "true or false")
		}
		return n.source == "true"
	}, strconv.FormatBool}
}

// Whole is a whole number from lo to hi, with or without a decimal point.
func Whole[T ~int | ~int8](lo, hi int) Type[T] {
	return Type[T]{Shape{Type: "integer", Min: float64(lo), Max: float64(hi)}, func(r *Reader, n *Node) T {
		v, ok := n.Number()
		if !ok || v != math.Trunc(v) || v < float64(lo) || v > float64(hi) {
			r.Expect(n, fmt.Sprintf("a whole number from %d to %d", lo, hi))
			return 0
		}
		return T(v)
	}, func(v T) string { return strconv.Itoa(int(v)) }}
}

// Number returns the value of an integer or a float, and whether n is a finite one.
func (n *Node) Number() (float64, bool) {
	if n.kind != number {
		return 0, false
	}
	if v, err := strconv.ParseFloat(strings.ReplaceAll(n.source, "_", ""), 64); err == nil {
		return v, !math.IsNaN(v) && !math.IsInf(v, 0)
	}
	v, err := strconv.ParseInt(n.source, 0, 64) // hexadecimal, octal or binary
	return float64(v), err == nil
}

// Text returns the contents of a string, or "" if n is not one.
func (n *Node) Text() string {
	if n.kind != text {
		return ""
	}
	return n.source
}

// Pointer is a value that can be told from none.
func Pointer[T any](t Type[T]) Type[*T] {
	return Type[*T]{t.Shape, func(r *Reader, n *Node) *T { return new(t.Read(r, n)) }, func(v *T) string { return t.Write(*v) }}
}

// List is a list on one line. A lone word stands for a list of one.
func List[S ~[]T, T any](item Type[T]) Type[S] {
	read := func(r *Reader, n *Node) S {
		items, ok := n.Items()
		switch {
		case n.kind == text && item.Shape.Type == "string":
			items = []*Node{n}
		case !ok || len(items) > MaxList && !r.Draft:
			r.Expect(n, fmt.Sprintf("a list in square brackets, of up to %d", MaxList))
			return nil
		}
		var values S
		for _, child := range items {
			values = append(values, item.Read(r, child))
		}
		return values
	}
	write := func(values S) string {
		parts := make([]string, len(values))
		for i, v := range values {
			parts[i] = item.Write(v)
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return Type[S]{Shape{Type: "array", Item: &item.Shape, Max: MaxList}, read, write}
}
