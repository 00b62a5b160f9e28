package textfile_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"deadair/internal/textfile"
)

const clean = "title = \"Zoë\"\nnight = true\n"

func utf16(order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	wide, _ := unicode.UTF16(order, mark).NewEncoder().String(text)
	return wide
}

func TestWhatEditorsSaveReadsAsACleanFile(t *testing.T) {
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, file := range map[string]string{
		"clean": clean, "byte order mark": "\ufeff" + clean, "CRLF": crlf, "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"Notepad's UTF-16": utf16(unicode.LittleEndian, unicode.UseBOM, crlf), "big-endian UTF-16": utf16(unicode.BigEndian, unicode.UseBOM, clean),
	} {
		if text, err := textfile.Decode([]byte(file)); string(text) != clean || err != nil {
			t.Errorf("%s gives %q, %v", name, text, err)
		}
	}
}

func TestAnythingElseIsRefusedAtItsLine(t *testing.T) {
	for name, c := range map[string]struct {
		file string
		line int
	}{
		"Windows-1252":              {"a = 1\r\nb = \"Zo\xeb\"\r\n", 2},
		"the same after a mark":     {"\ufeffa = 1\n\nb = \"Zo\xeb\"\n", 3},
		"a character cut short":     {"a = 1\nb = \"Zo\xc3", 2},
		"UTF-16 without its mark":   {utf16(unicode.LittleEndian, unicode.IgnoreBOM, "a = 1\n"), 1},
		"a fault far into the file": {strings.Repeat("a = 1\n", 5000) + "\xff", 5001},
	} {
		_, err := textfile.Decode([]byte(c.file))
		if fault, ok := errors.AsType[textfile.NotUTF8](err); !ok || fault.Line != c.line {
			t.Errorf("%s gives %#v, want line %d", name, err, c.line)
		}
	}
}
