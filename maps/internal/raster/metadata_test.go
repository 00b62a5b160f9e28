package raster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"
)

const secret = "GPS 51.5N 0.1W"

func noise() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, 40, 30))
	for i := range img.Pix {
		img.Pix[i] = byte(i*i>>3) | byte(i%4/3*255)
	}
	return img
}

// photos returns a picture of each format, bare and with the secret in every place that can hold it.
func photos(t testing.TB) map[string][2][]byte {
	var j, p bytes.Buffer
	if jpeg.Encode(&j, noise(), nil) != nil || png.Encode(&p, noise()) != nil {
		t.Fatal("the picture cannot be encoded")
	}
	segment := func(marker byte) []byte { return append([]byte{0xff, marker, 0, byte(2 + len(secret))}, secret...) }
	chunk := func(kind string) []byte {
		body := []byte(kind + secret)
		return binary.BigEndian.AppendUint32(append([]byte{0, 0, 0, byte(len(secret))}, body...), crc32.ChecksumIEEE(body))
	}
	webp := func(flags byte, more string) []byte {
		const onePixel = "VP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"
		body := "WEBPVP8X\x0a\x00\x00\x00" + string(rune(flags)) + "\x00\x00\x00\x00\x00\x00\x00\x00\x00" + onePixel + more
		return append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body))), body...)
	}
	jpg, last := j.Bytes(), j.Len()-2
	return map[string][2][]byte{
		"JPEG": {jpg, slices.Concat(jpg[:2], segment(0xe1), segment(0xed), jpg[2:last], segment(0xfe), jpg[last:], []byte(secret))},
		"PNG":  {p.Bytes(), slices.Concat(p.Bytes()[:33], chunk("eXIf"), chunk("tEXt"), p.Bytes()[33:], []byte(secret))},
		"WebP": {webp(0, ""), webp(0x0c, "EXIF\x0e\x00\x00\x00"+secret+"XMP \x0e\x00\x00\x00"+secret)},
	}
}

func TestOnlyWhatDrawsAPictureIsKept(t *testing.T) {
	for format, files := range photos(t) {
		for _, file := range files {
			h, err := Examine(file)
			if err != nil {
				t.Fatalf("%s: %v", format, err)
			}
			if got := WithoutMetadata(file, h); !bytes.Equal(got, files[0]) {
				t.Errorf("%s: %d bytes are left, want the bare %d; the secret is there: %v", format, len(got), len(files[0]), bytes.Contains(got, []byte(secret)))
			}
		}
	}
}

func FuzzWithoutMetadata(f *testing.F) {
	for _, files := range photos(f) {
		f.Add(files[1])
		f.Add(files[1][:len(files[1])*2/3])
	}
	for _, file := range turned(f, 6) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		h, err := Examine(data)
		if err != nil || h.Size.X*h.Size.Y > 1<<16 {
			return
		}
		bare := WithoutMetadata(data, h)
		if before, err := Decode(data); err == nil {
			if after, err := Decode(bare); err != nil || !bytes.Equal(before.Pix, after.Pix) {
				t.Errorf("the picture has changed: %v", err)
			}
		}
	})
}
