// Universal joins macOS programs for different processors into one, as Apple's lipo does, and
// writes it to standard output. It is for .ci/release.
package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"fmt"
	"log"
	"os"
)

func main() {
	var programs [][]byte
	for _, path := range os.Args[1:] {
		program, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		programs = append(programs, program)
	}
	joined, err := join(programs...)
	if err == nil {
		_, err = os.Stdout.Write(joined)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// Each program starts on a page, which on arm64 is 16 KB.
const (
	pageBits = 14
	page     = 1 << pageBits
)

// join leaves each program as it is, so its signature still holds.
func join(programs ...[]byte) ([]byte, error) {
	out := make([]byte, page)
	header := []uint32{macho.MagicFat, uint32(len(programs))}
	for i, program := range programs {
		file, err := macho.NewFile(bytes.NewReader(program))
		if err != nil {
			return nil, fmt.Errorf("program %d: %w", i+1, err)
		}
		out = append(out, make([]byte, (page-len(out)%page)%page)...)
		header = append(header, uint32(file.Cpu), file.SubCpu, uint32(len(out)), uint32(len(program)), pageBits)
		out = append(out, program...)
	}
	_, err := binary.Encode(out[:page], binary.BigEndian, header)
	return out, err
}
