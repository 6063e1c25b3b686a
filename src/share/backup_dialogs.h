/* Making a backup, and restoring one, in the window. */
#pragma once

#include "base/bytes.h"
#include "ui/app.h"

/* Offers both. A browser downloads the file or picks one, and a desktop asks for its path. */
void backup_offer(App *app);

/* Restores one that has been checked, and puts its settings into effect. */
void backup_receive(App *app, const Bytes *bytes);
