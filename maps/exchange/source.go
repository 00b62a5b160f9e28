package exchange

import (
	"fmt"
	"strings"
	"unicode"
)

// MaxFileSize is the size in bytes of the largest file that can be imported.
const MaxFileSize = 100 << 20

// plainName cuts a name from another program down to one short line.
func plainName(name string) string {
	gap := func(c rune) bool { return unicode.IsSpace(c) || unicode.In(c, unicode.Cc, unicode.Bidi_Control) }
	name = strings.ToValidUTF8(name[:min(len(name), 1000)], " ")
	return fmt.Sprintf("%.100s", strings.Join(strings.FieldsFunc(name, gap), " "))
}
