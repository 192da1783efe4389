"""The validator: what each board, each group of boards and the rest of a kit must satisfy."""
