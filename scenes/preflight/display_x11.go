//go:build cgo && (linux || freebsd || netbsd || openbsd)

package preflight

// #cgo pkg-config: x11
// #include <X11/Xlib.h>
import "C"

import (
	"errors"
	"io"
	"os"

	"github.com/jezek/xgb"
)

func init() {
	// Ebiten asks about monitors through xgb, which chatters if there is no .Xauthority.
	xgb.Logger.SetOutput(io.Discard)

	// The connection stays open: some X servers restart when their last client
	// leaves, and would then refuse Ebiten's.
	if C.XOpenDisplay(nil) != nil {
		return
	}
	Read()
	cause := "DISPLAY is not set"
	if name := os.Getenv("DISPLAY"); name != "" {
		cause = "display " + name + " does not answer"
	}
	Exit(BadInput, errors.New("cannot open a window: "+cause+"; run it on a desktop, or use deadair-cli, which needs none"))
}
