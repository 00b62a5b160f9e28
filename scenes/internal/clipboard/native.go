//go:build windows || darwin

package clipboard

import (
	"errors"
	"os"
	"runtime"
	"syscall"

	"github.com/atotto/clipboard"
)

func init() {
	// The library runs pbcopy and pbpaste, which use Mac Roman in an app that the Finder has started.
	if runtime.GOOS == "darwin" {
		_ = os.Setenv("LC_CTYPE", "UTF-8") // fails only for a malformed name
	}
}

func read() (string, error) {
	// On Windows the library cuts longer text short, and reports "success" as an error if there is no text.
	const mostOnWindows = 1<<20 - 1
	text, err := clipboard.ReadAll()
	switch {
	case errors.Is(err, syscall.Errno(0)):
		return "", nil
	case runtime.GOOS == "windows" && len(text) > mostOnWindows:
		return "", errTooLarge
	}
	return text, err
}

func write(text string) error { return clipboard.WriteAll(text) }
