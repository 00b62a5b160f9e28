package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"deadair/maps/exchange/internal/markup"
)

// tileData is a chunk's global ids as they are written: with commas between, or in base64.
type tileData struct {
	text   []byte
	base64 bool
}

// UnmarshalJSON reads a list or a string. It keeps a part of the file's text, which nothing changes, and not a copy.
func (d *tileData) UnmarshalJSON(data []byte) error {
	if list, ok := bytes.CutPrefix(data, []byte("[")); ok {
		*d = tileData{text: list[:len(list)-1]}
		return nil
	}
	if text, ok := bytes.CutPrefix(data, []byte(`"`)); ok && !bytes.ContainsRune(text, '\\') {
		*d = tileData{text[:len(text)-1], true}
		return nil
	}
	var text string
	if json.Unmarshal(data, &text) != nil {
		return errors.New("a layer's data must be a list of tiles, or text")
	}
	*d = tileData{[]byte(text), true}
	return nil
}

// unpacker decodes chunks. It keeps its decompressors, as a map may have thousands.
type unpacker struct {
	gzip gzip.Reader
	zlib io.ReadCloser
	zstd *zstd.Decoder
}

// ids fills a list with a chunk's global ids. It never unpacks more than those.
func (u *unpacker) ids(ids []uint32, d tileData, compression string) error {
	if !d.base64 {
		return listedIDs(ids, d.text)
	}
	want := 4 * len(ids)
	plain := bytes.NewBuffer(make([]byte, 0, want+4+bytes.MinRead))
	r, err := u.reader(fromBase64(d.text), compression)
	if err == nil {
		_, err = plain.ReadFrom(io.LimitReader(r, int64(want)+4))
	}
	switch _, corrupt := errors.AsType[base64.CorruptInputError](err); {
	case corrupt:
		return errors.New("its tiles are not sound base64")
	case err != nil:
		return fmt.Errorf("its tiles cannot be unpacked: %w", err)
	case plain.Len() != want:
		return wrongCount(plain.Len()/4, len(ids))
	}
	_, err = binary.Decode(plain.Bytes(), binary.LittleEndian, ids)
	return err
}

// fromBase64 decodes only as far as it is read. It allows spaces, and does without padding.
func fromBase64(text []byte) io.Reader {
	filler := runes.Predicate(func(c rune) bool { return c <= ' ' || c == '=' })
	return base64.NewDecoder(base64.RawStdEncoding, transform.NewReader(bytes.NewReader(text), runes.Remove(filler)))
}

func (u *unpacker) reader(packed io.Reader, compression string) (r io.Reader, err error) {
	switch compression {
	case "":
		return packed, nil
	case "gzip":
		return &u.gzip, u.gzip.Reset(packed)
	case "zlib":
		if old, ok := u.zlib.(zlib.Resetter); ok {
			return u.zlib, old.Reset(packed, nil)
		}
		u.zlib, err = zlib.NewReader(packed)
		return u.zlib, err
	case "zstd":
		if u.zstd != nil {
			return u.zstd, u.zstd.Reset(packed)
		}
		// With a concurrency of one it starts no goroutine, and needs no closing.
		u.zstd, err = zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(8*markup.MostTiles))
		return u.zstd, err
	}
	return nil, fmt.Errorf("the compression must be gzip, zlib or zstd, not %.20q", compression)
}

func listedIDs(ids []uint32, text []byte) error {
	n := 0
	for field := range bytes.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || c <= ' ' }) {
		if n == len(ids) {
			return wrongCount(n, len(ids))
		}
		// Some programs write a flipped tile as a negative number.
		id, err := strconv.ParseInt(string(field), 10, 64)
		if err != nil || id >= 1<<32 || id < -1<<31 {
			return fmt.Errorf("tile %d must be a tile's number, not %.20q", n+1, field)
		}
		ids[n] = uint32(id)
		n++
	}
	if n < len(ids) {
		return wrongCount(n, len(ids))
	}
	return nil
}

func wrongCount(has, want int) error {
	if has < want {
		return fmt.Errorf("it has %d of the %d tiles that its size calls for", has, want)
	}
	return fmt.Errorf("it has more than the %d tiles that its size calls for", want)
}
