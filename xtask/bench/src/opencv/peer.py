"""OpenCV's side of the group `grid/opencv`, on one thread. `peer.rs` starts this, and sends it requests.

"JOB ROWS COLS" makes that the current job. It reads its bytes from `input` in the folder that is the argument, and
saves its result in `result` as 64-bit floats. An empty line only times the job again.
Each answer is a time in seconds.
"""

import os
import sys
import time

import cv2
import numpy as np

SAMPLES = 9


def in_reading_order(found):
    """Numbers the regions as grid-core does, with 0 for what is outside."""
    labels = found[1].ravel()
    numbers, firsts = np.unique(labels[labels > 0], return_index=True)
    renumbered = np.zeros(found[0])
    renumbered[numbers[firsts.argsort()]] = np.arange(len(numbers)) + 1
    return renumbered[labels]


def jobs(photo):
    """For each job: OpenCV's call, and how to bring its result into grid-core's form, which is not timed."""
    rows, cols = photo.shape
    floats, colour = photo.astype(np.float32), np.dstack([photo, ~photo, photo // 2])
    mask, start = photo.clip(0, 1), np.unravel_index(photo.argmax(), photo.shape)
    seed = (int(start[1]), int(start[0]))
    kernels = {side: np.arange(side * side, dtype=np.float32).reshape(side, side) + 1 for side in (3, 5, 7)}
    squares = {side: np.ones((side, side), np.uint8) for side in (3, 51)}
    cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    even = np.ascontiguousarray(photo[: rows // 2 * 2, : cols // 2 * 2])
    mirrored = photo.copy()

    def scaling(image, thirds):
        """OpenCV rounds the ratio to 16 bits, and so takes a neighbour for a few cells. NumPy gives the exact ones."""
        size = (rows * thirds // 3, cols * thirds // 3)
        centres = np.ix_(*[(2 * np.arange(new) + 1) * old // (2 * new) for old, new in zip(photo.shape, size)])
        return lambda: cv2.resize(image, size[::-1], interpolation=cv2.INTER_NEAREST_EXACT), lambda _: image[centres]

    def same(result):
        return result

    return {
        "labels4": (lambda: cv2.connectedComponents(mask, connectivity=4), in_reading_order),
        "labels8": (lambda: cv2.connectedComponents(mask, connectivity=8), in_reading_order),
        "nearest": (lambda: cv2.distanceTransform(mask, cv2.DIST_L2, cv2.DIST_MASK_PRECISE), np.square),
        "fill": (lambda: cv2.floodFill(mask.copy(), None, seed, 7), lambda filled: filled[1]),
        "float_sum51": (lambda: cv2.boxFilter(floats, -1, (51, 51), normalize=False), same),
        "byte_sum5": (lambda: cv2.boxFilter(photo, cv2.CV_16U, (5, 5), normalize=False), same),
        "byte_sum51": (lambda: cv2.boxFilter(photo, cv2.CV_32S, (51, 51), normalize=False), same),
        "min3": (lambda: cv2.erode(photo, squares[3]), same),
        "min51": (lambda: cv2.erode(photo, squares[51]), same),
        "kernel3": (lambda: cv2.filter2D(floats, -1, kernels[3]), same),
        "kernel5": (lambda: cv2.filter2D(floats, -1, kernels[5]), same),
        "kernel7": (lambda: cv2.filter2D(floats, -1, kernels[7]), same),
        "gaussian19": (lambda: cv2.GaussianBlur(floats, (19, 19), 3), same),
        "scale_up": scaling(photo, 4),
        "scale_down": scaling(photo, 1),
        "rotate_bytes": (lambda: cv2.rotate(photo, cv2.ROTATE_90_CLOCKWISE), same),
        "rotate_floats": (lambda: cv2.rotate(floats, cv2.ROTATE_90_CLOCKWISE), same),
        "pad5": (lambda: cv2.copyMakeBorder(photo, 5, 5, 5, 5, cv2.BORDER_REFLECT_101), same),
        "flip": (lambda: cv2.flip(mirrored, 1, mirrored), same),
        "half_turn": (lambda: cv2.rotate(photo, cv2.ROTATE_180), same),
        "rotate_colour": (lambda: cv2.rotate(colour, cv2.ROTATE_90_CLOCKWISE), same),
        "scale_colour": scaling(colour, 4),
        "threshold": (lambda: cv2.threshold(photo, 127, 255, cv2.THRESH_BINARY), lambda found: found[1]),
        "halve": (lambda: cv2.resize(even, (cols // 2, rows // 2), interpolation=cv2.INTER_AREA), same),
        "dilate_cross": (lambda: cv2.dilate(photo, cross), same),
        "sobel": (lambda: cv2.Sobel(photo, cv2.CV_16S, 1, 0), same),
        "find": (lambda: cv2.findNonZero(mask), same),
        "areas": (lambda: cv2.connectedComponentsWithStats(mask, connectivity=8), lambda found: np.sort(found[2][1:, 4])),
    }


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


os.chdir(sys.argv[1])
cv2.setNumThreads(1)
print(cv2.__version__, flush=True)
for request in sys.stdin:
    if request.strip():
        name, rows, cols = request.split()
        work, comparable = jobs(np.fromfile("input", np.uint8).reshape(int(rows), int(cols)))[name]
        comparable(work()).astype("<f8").tofile("result")
    print(min(seconds(work) for _ in range(SAMPLES)), flush=True)
