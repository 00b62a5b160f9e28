// Icon writes the game's icon as a PNG, for .ci/release.
package main

import (
	"image/png"
	"log"
	"os"

	"deadair/render/paint"
)

func main() {
	if err := png.Encode(os.Stdout, paint.Icon(256)); err != nil {
		log.Fatal(err)
	}
}
