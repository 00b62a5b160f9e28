// Dead Air is a game of tabletop zombie skirmishes.
package main

import (
	"os"

	"deadair/internal/typeset"
	"deadair/scenes"
	"deadair/scenes/cmdline"
)

func main() {
	typeset.UseSystemFonts()
	os.Exit(scenes.Run(cmdline.Read()))
}
