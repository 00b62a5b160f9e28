// Dead Air is a game of tabletop zombie skirmishes.
package main

import (
	"deadair/scenes"
	"deadair/scenes/cmdline"
)

func main() {
	if err := scenes.Run(cmdline.Read()); err != nil {
		cmdline.Exit(cmdline.BadInput, err)
	}
}
