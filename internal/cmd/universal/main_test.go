package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"testing"
)

func TestEachProgramIsKeptWholeOnAPageOfItsOwn(t *testing.T) {
	cpus := []macho.Cpu{macho.CpuAmd64, macho.CpuArm64}
	var programs [][]byte
	for _, cpu := range cpus {
		header, err := binary.Append(nil, binary.LittleEndian, macho.FileHeader{Magic: macho.Magic64, Cpu: cpu, Type: macho.TypeExec})
		if err != nil {
			t.Fatal(err)
		}
		programs = append(programs, append(header, "code for "+cpu.String()...))
	}
	joined, err := join(programs...)
	if err != nil {
		t.Fatal(err)
	}
	file, err := macho.NewFatFile(bytes.NewReader(joined))
	if err != nil || len(file.Arches) != len(cpus) {
		t.Fatalf("it reads as %v: %v", file, err)
	}
	for i, arch := range file.Arches {
		if arch.Cpu != cpus[i] || arch.Offset%page != 0 || !bytes.Equal(joined[arch.Offset:][:arch.Size], programs[i]) {
			t.Errorf("program %d is at %+v", i, arch.FatArchHeader)
		}
	}
}

func TestAnotherKindOfFileIsRefused(t *testing.T) {
	if _, err := join([]byte("#!/bin/sh\n")); err == nil {
		t.Error("a script was joined")
	}
}
