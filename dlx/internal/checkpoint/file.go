package checkpoint

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Read reads a checkpoint. If there is none, the error wraps fs.ErrNotExist.
func Read(path string) (*State, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: %w: it is not a regular file", path, errForeign)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	// A large file of another kind is refused before it is read whole.
	data, err := io.ReadAll(io.LimitReader(f, int64(len(magic))))
	if string(data) == magic {
		var rest []byte
		rest, err = io.ReadAll(f)
		data = append(data, rest...)
	}
	if err != nil {
		return nil, err
	}
	s, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// A File is a checkpoint that this process alone may write.
type File struct {
	path   string
	unlock func()
}

var errInUse = errors.New("the checkpoint is in use by another process")

// Lock claims a checkpoint, which need not exist yet. The claim is a lock on a file beside
// it, since the checkpoint itself is replaced at each write. It ends with the process.
func Lock(path string) (*File, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	unlock, err := lockFile(path + ".lock")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, withoutPath(err))
	}
	return &File{path, unlock}, nil
}

// Unlock ends the claim.
func (f *File) Unlock() { f.unlock() }

// Write replaces the checkpoint in one step. If it fails, the old one is as it was.
func (f *File) Write(s *State) error {
	temporary := f.path + ".tmp"
	err := writeSynced(temporary, s.Encode())
	if err == nil {
		err = os.Rename(temporary, f.path)
	}
	if err != nil {
		_ = os.Remove(temporary)
		return fmt.Errorf("cannot write the checkpoint %s: %w", f.path, withoutPath(err))
	}
	// Not every system can sync a folder. Without that, a crash may bring back the old file.
	if folder, err := os.Open(filepath.Dir(f.path)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}

func writeSynced(path string, data []byte) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	if _, err = f.Write(data); err == nil {
		err = f.Sync()
	}
	if closing := f.Close(); err == nil {
		err = closing
	}
	return err
}

// withoutPath drops the name of a helper file, which would only confuse.
func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
