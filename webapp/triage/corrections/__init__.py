"""What happens when a message changes, withdraws or contradicts something said earlier."""
