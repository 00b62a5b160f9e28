package raster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"
)

// turned returns a picture of each format, whose little-endian EXIF has an orientation and
// the secret. But for the WebP's one pixel, it is stored as six greys, in two rows: 123, 456.
func turned(t testing.TB, n byte) map[string][]byte {
	img := image.NewGray(image.Rect(0, 0, 24, 16))
	for i := range img.Pix {
		img.SetGray(i%24, i/24, color.Gray{Y: byte(40 * (1 + i%24/8 + i/24/8*3))})
	}
	var j, p bytes.Buffer
	if jpeg.Encode(&j, img, nil) != nil || png.Encode(&p, img) != nil {
		t.Fatal("the picture cannot be encoded")
	}
	exif := "II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(rune(n)) + "\x00\x00\x00\x00\x00\x00\x00" + secret
	chunk := []byte("eXIf" + exif)
	webp := "WEBPVP8X\x0a\x00\x00\x00\x08\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
		"VP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00EXIF" + string(rune(len(exif))) + "\x00\x00\x00" + exif
	return map[string][]byte{
		"JPEG": slices.Concat(j.Bytes()[:2], []byte{0xff, 0xe1, 0, byte(8 + len(exif))}, []byte("Exif\x00\x00"+exif), j.Bytes()[2:]),
		"PNG":  slices.Concat(p.Bytes()[:33], []byte{0, 0, 0, byte(len(exif))}, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)), p.Bytes()[33:]),
		"WebP": append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(webp))), webp...),
	}
}

// greys reads the blocks of a picture from [turned].
func greys(img *image.RGBA) string {
	var text []byte
	for y := 4; y < img.Rect.Dy(); y += 8 {
		for x := 4; x < img.Rect.Dx(); x += 8 {
			text = append(text, '0'+byte((int(img.RGBAAt(x, y).R)+20)/40))
		}
		text = append(text, ' ')
	}
	return string(bytes.TrimSpace(text))
}

func TestAPhotoIsShownAsItWasHeldEvenWithoutItsMetadata(t *testing.T) {
	// 0 and 9 are not orientations.
	for n, want := range []string{"123 456", "123 456", "321 654", "654 321", "456 123", "14 25 36", "41 52 63", "63 52 41", "36 25 14", "123 456"} {
		for format, file := range turned(t, byte(n)) {
			h, err := Examine(file)
			if err != nil || n >= 1 && n <= 8 && h.orientation != orientation(n) {
				t.Fatalf("%s, orientation %d: %+v, %v", format, n, h, err)
			}
			bare := WithoutMetadata(file, h)
			if again, _ := Examine(bare); again != h || bytes.Contains(bare, []byte(secret)) || !bytes.Equal(WithoutMetadata(bare, h), bare) {
				t.Errorf("%s, orientation %d: stripped, it is %+v: %q", format, n, again, bare)
			}
			img, err := Decode(bare)
			if err != nil || img.Rect.Size() != h.Size {
				t.Fatalf("%s, orientation %d: it does not decode to %v: %v", format, n, h.Size, err)
			}
			if got := greys(img); got != want && format != "WebP" {
				t.Errorf("%s, orientation %d: got %s, want %s", format, n, got, want)
			}
		}
	}
}
