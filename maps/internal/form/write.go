package form

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Write returns the fields as a document. Equal values give equal bytes.
func Write(fields []Field) []byte {
	w := writer{version: 1}
	for _, f := range fields {
		f.write(&w)
	}
	return slices.Concat(fmt.Appendf(nil, "%s = %d\n", w.versionKey, w.version), w.Bytes())
}

type writer struct {
	bytes.Buffer
	// header is the dotted name of the table being written.
	header string
	// version is the newest that any key written so far needs.
	versionKey string
	version    int
	// inline puts all the keys on one line.
	inline bool
}

func (w *writer) pair(key, value string) {
	end := "\n"
	if w.inline {
		end = ", "
	}
	w.WriteString(key + " = " + value + end)
}

// braced returns what an inline writer has written, as a table.
func (w *writer) braced() string { return "{ " + strings.TrimSuffix(w.String(), ", ") + " }" }

// table writes one table. An empty one is left out, unless it is one of a list.
func (w *writer) table(key string, fields []Field, listed bool) {
	outer := w.header
	start := w.Len()
	w.header = join(outer, key)
	if listed {
		fmt.Fprintf(&w.Buffer, "\n[[%s]]\n", w.header)
	} else {
		fmt.Fprintf(&w.Buffer, "\n[%s]\n", w.header)
	}
	body := w.Len()
	for _, f := range fields {
		f.write(w)
	}
	if !listed && w.Len() == body {
		w.Truncate(start)
	}
	w.header = outer
}

// quote writes a TOML basic string, which has fewer escapes than a Go one.
func quote(s string) string {
	var b strings.Builder
	b.WriteByte('"')
	for _, c := range s {
		switch {
		case c == '"' || c == '\\':
			b.WriteByte('\\')
			b.WriteRune(c)
		case c == '\n':
			b.WriteString(`\n`)
		case unicode.IsControl(c):
			fmt.Fprintf(&b, `\u%04X`, c)
		default:
			b.WriteRune(c)
		}
	}
	b.WriteByte('"')
	return b.String()
}
