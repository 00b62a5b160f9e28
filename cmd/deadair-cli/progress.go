package main

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress counts games on a terminal. The zero value shows nothing. A bar that
// cannot be drawn is no reason to stop, so its errors are dropped.
type progress struct {
	bar      *progressbar.ProgressBar
	terminal *os.File
}

func (c *console) progress(games int) progress {
	file, ok := c.stderr.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return progress{}
	}
	return progress{progressbar.NewOptions(games,
		progressbar.OptionSetWriter(file),
		progressbar.OptionSetWidth(24),
		progressbar.OptionShowCount(),
		progressbar.OptionShowIts(),
		progressbar.OptionSetItsString("games"),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetRenderBlankState(true),
	), file}
}

func (p progress) step() {
	if p.bar != nil {
		_ = p.bar.Add(1)
	}
}

// erase clears the whole line, since the terminal may have echoed a ^C after the bar.
func (p progress) erase() {
	if p.bar == nil {
		return
	}
	_ = p.bar.Clear()
	if width, _, err := term.GetSize(int(p.terminal.Fd())); err == nil && width > 0 {
		_, _ = fmt.Fprintf(p.terminal, "\r%*s\r", width-1, "")
	}
}
