package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"deadair/internal/terminal"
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
	_, err := fmt.Fprintln(c.stdout, terminal.Harmless(text))
	return err
}

func (c *console) warn(text string) {
	_, _ = fmt.Fprintln(c.stderr, terminal.Harmless(text)) // there is nowhere left to complain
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
