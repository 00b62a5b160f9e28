// Dead Air is a game of tabletop zombie skirmishes.
package main

import (
	"os"

	"deadair/scenes"
	"deadair/scenes/cmdline"
)

func main() {
	os.Exit(scenes.Run(cmdline.Read()))
}
