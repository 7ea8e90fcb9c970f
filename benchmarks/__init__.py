"""Speed, memory and accuracy, measured beside peers."""
