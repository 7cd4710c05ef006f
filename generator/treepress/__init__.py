"""Print-ready files for two family Christmas games. The command is the public interface."""
