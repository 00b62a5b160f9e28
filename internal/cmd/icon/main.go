// Icon writes the game's icon as a PNG, or with -icns for macOS. It is for .ci/release.
package main

import (
	"bytes"
	"encoding/binary"
	"flag"
	"image/png"
	"log"
	"os"

	"deadair/render/paint"
)

func main() {
	forMac := flag.Bool("icns", false, "write an Apple icon file")
	flag.Parse()
	file := picture(256)
	if *forMac {
		file = icns()
	}
	if _, err := os.Stdout.Write(file); err != nil {
		log.Fatal(err)
	}
}

func picture(size int) []byte {
	var out bytes.Buffer
	if err := png.Encode(&out, paint.Icon(size)); err != nil {
		log.Fatal(err)
	}
	return out.Bytes()
}

// icns holds a PNG for each size, under the name that Apple gives it.
func icns() []byte {
	var all []byte
	for _, entry := range []struct {
		name string
		size int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512}} {
		all = append(all, chunk(entry.name, picture(entry.size))...)
	}
	return chunk("icns", all)
}

// chunk puts a name and a length before some data. The length counts all three.
func chunk(name string, data []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(name), uint32(8+len(data))), data...)
}
