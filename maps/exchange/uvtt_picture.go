package exchange

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"deadair/maps/internal/raster"
)

// decodePicture reads base64, bare or in a data URL. With an error, it still
// returns what came before the fault.
func decodePicture(encoded string) ([]byte, error) {
	encoded = strings.TrimSpace(encoded)
	if strings.HasPrefix(encoded, "data:") {
		_, encoded, _ = strings.Cut(encoded, ",")
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
	if err != nil {
		err = fmt.Errorf("the picture is damaged: %w", err)
	}
	return data, err
}

// peekAtPicture refuses absurd dimensions before the JSON is parsed, which for the
// largest files takes seconds. Any other fault waits for the full reading.
func peekAtPicture(text []byte) error {
	const enough = 256 << 10 // a JPEG's size comes after its metadata
	_, rest, _ := bytes.Cut(text, []byte(`"image"`))
	_, rest, _ = bytes.Cut(rest[:min(len(rest), enough)], []byte(`"`))
	start, _ := decodePicture(strings.ReplaceAll(string(rest), `\/`, "/"))
	if _, err := raster.Examine(start); errors.Is(err, raster.ErrDimensions) {
		return err
	}
	return nil
}

func pictureFault(err error) error {
	return fmt.Errorf("image: %w; the map can still be imported without its picture", err)
}
