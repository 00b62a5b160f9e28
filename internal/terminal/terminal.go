// Package terminal makes users' text safe to print.
package terminal

import (
	"fmt"
	"strings"
	"unicode"
)

// Harmless spells out the characters that a terminal would obey. It does so as
// JSON does, so JSON keeps its meaning.
func Harmless(text string) string {
	var b strings.Builder
	for _, c := range text {
		if c != '\n' && unicode.In(c, unicode.Cc, unicode.Bidi_Control) {
			fmt.Fprintf(&b, `\u%04x`, c)
		} else {
			b.WriteRune(c)
		}
	}
	return b.String()
}
