# Unpacks the zip into $SCRATCH, under a name that is not Latin, and sets $FOLDER to it.
# shellcheck shell=bash
unzip -q "$WINDOWS_ZIP" -d "$SCRATCH"
FOLDER="$SCRATCH/игра 星"
mv "$SCRATCH"/starbeat-*-windows "$FOLDER"
