package raster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// WithoutMetadata returns a picture's file with only the parts that draw it, and
// which way up. A photo's other parts can say where, when and by whom it was taken. The
// pixels are not encoded again, so nothing is lost, and a file that is cut short stays so.
func WithoutMetadata(data []byte, h Header) []byte {
	var parts [][]byte
	exif := h.orientation.exif()
	switch h.Extension {
	case ".jpg":
		parts = jpegParts(data, exif)
	case ".png":
		parts = pngParts(data, exif)
	default:
		return bareWebP(data, exif)
	}
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	if size == len(data) && exif == nil {
		return data
	}
	return bytes.Join(parts, nil)
}

// cut splits data after n bytes, or at its end.
func cut(data []byte, n int64) (head, rest []byte) {
	n = min(n, int64(len(data)))
	return data[:n], data[n:]
}

func pngParts(data, exif []byte) [][]byte {
	const signature, frame = 8, 12
	drawn := []string{"IHDR", "PLTE", "tRNS", "gAMA", "cHRM", "sRGB", "IDAT", "IEND"}
	parts := [][]byte{data[:signature]}
	rest := data[signature:]
	for kind := ""; len(rest) >= frame && kind != "IEND"; {
		var chunk []byte
		chunk, rest = cut(rest, frame+int64(binary.BigEndian.Uint32(rest)))
		kind = string(chunk[4:8])
		if slices.Contains(drawn, kind) {
			parts = append(parts, chunk)
		}
		if kind == "IHDR" && exif != nil {
			chunk = append([]byte{0, 0, 0, byte(len(exif)), 'e', 'X', 'I', 'f'}, exif...)
			parts = append(parts, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])))
		}
	}
	return parts
}

// The JPEG markers that matter here.
const (
	firstRestart = 0xd0
	startOfImage = 0xd8
	endOfImage   = 0xd9
	jfif         = 0xe0
	exifSegment  = 0xe1
	adobe        = 0xee
)

// jpegParts stops at the end of the first image, as phones add more after it.
func jpegParts(data, exif []byte) (parts [][]byte) {
	if exif != nil {
		body := append([]byte("Exif\x00\x00"), exif...)
		parts = [][]byte{data[:2], {0xff, exifSegment, 0, byte(2 + len(body))}, body}
		data = data[2:]
	}
	for len(data) >= 2 {
		marker := data[1]
		length := int64(2)
		switch {
		case data[0] != 0xff || marker == 0 || marker == 0xff || marker >= firstRestart && marker <= startOfImage:
			length = codedLength(data)
			marker = 0
		case marker == endOfImage:
			return append(parts, data[:2])
		case len(data) >= 4:
			length += int64(binary.BigEndian.Uint16(data[2:]))
		}
		var part []byte
		part, data = cut(data, length)
		// Of the applications' segments and the comments, two say how to read the colours.
		if marker < jfif || marker == adobe || marker == jfif && bytes.HasPrefix(part[min(4, len(part)):], []byte("JFIF\x00")) {
			parts = append(parts, part)
		}
	}
	return parts
}

// codedLength measures the compressed data before the next segment.
func codedLength(data []byte) int64 {
	for i := 1; i < len(data)-1; i++ {
		if next := data[i+1]; data[i] == 0xff && next != 0 && next != 0xff && (next < firstRestart || next > startOfImage) {
			return int64(i)
		}
	}
	return int64(len(data))
}

func bareWebP(data, exif []byte) []byte {
	const header, frame = 12, 8
	const hasProfile, hasEXIF, hasXMP = 0x20, 0x08, 0x04
	drawn := []string{"VP8X", "ALPH", "VP8 ", "VP8L"}
	bare, rest := slices.Clone(data[:header]), data[header:]
	for len(rest) >= frame {
		var chunk []byte
		size := int64(binary.LittleEndian.Uint32(rest[4:]))
		chunk, rest = cut(rest, frame+size+size%2)
		if slices.Contains(drawn, string(chunk[:4])) {
			bare = append(bare, chunk...)
		}
	}
	if len(bare) > header+frame && string(bare[header:header+4]) == "VP8X" {
		bare[header+frame] &^= hasProfile | hasXMP
		if exif == nil {
			bare[header+frame] &^= hasEXIF
		}
	}
	if exif != nil {
		bare = append(binary.LittleEndian.AppendUint32(append(bare, "EXIF"...), uint32(len(exif))), exif...)
	}
	binary.LittleEndian.PutUint32(bare[4:], uint32(len(bare)-frame))
	return bare
}
