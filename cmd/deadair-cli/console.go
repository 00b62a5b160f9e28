package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// console is where a command's words go. Nothing reaches the terminal but
// through it.
type console struct {
	stdout, stderr io.Writer
	json           bool
}

// report prints a result, as JSON or in its own plain words.
func (c *console) report(result fmt.Stringer) error {
	if !c.json {
		return c.say(result.String())
	}
	data, err := json.MarshalIndent(result, "", "  ")
	if err != nil {
		return err
	}
	return c.say(string(data))
}

func (c *console) say(text string) error {
	_, err := fmt.Fprintln(c.stdout, harmless(text))
	return err
}

func (c *console) warn(text string) {
	_, _ = fmt.Fprintln(c.stderr, harmless(text)) // there is nowhere left to complain
}

// harmless spells out the characters that a terminal would obey. It does so as
// JSON does, so JSON keeps its meaning.
func harmless(text string) string {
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

// columns lays out rows of labels and values, one row a line.
type columns [][2]string

func (rows columns) String() string {
	width := 0
	for _, row := range rows {
		width = max(width, len(row[0]))
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = fmt.Sprintf("%-*s  %s", width, row[0], strings.ReplaceAll(row[1], "\n", " "))
	}
	return strings.Join(lines, "\n")
}

func percent(p float64) string { return fmt.Sprintf("%.1f%%", 100*p) }
