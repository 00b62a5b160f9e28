// Dead Air is a game of tabletop zombie skirmishes.
package main

import (
	"deadair/scenes"
	"deadair/scenes/preflight"
)

func main() {
	if err := scenes.Run(preflight.Read()); err != nil {
		preflight.Exit(preflight.BadInput, err)
	}
}
